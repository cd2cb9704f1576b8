#include "io.h"

static int squares[1001];

int main() {
    int cases = 0;
    get(cases);
    for (int count; cases-- && get(count);) {
        for (int i = 1; i <= count; i++) get(squares[i]);
        std::sort(squares + 1, squares + count + 1);
        int sum = 0;
        for (int i = count; i > 0; i -= 2) sum ^= squares[i] - squares[i - 1] - 1;
        line(sum ? "Georgia will win" : "Bob will win");
    }
}
