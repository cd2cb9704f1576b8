#include "io.h"

int main() {
    for (int count; get(count);) {
        int sum = 0;
        for (int pile; count-- && get(pile);) sum ^= pile;
        line(sum ? "Yes" : "No");
    }
}
