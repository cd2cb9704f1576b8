#include "io.h"

int main() {
    for (int height, width; get(height, width);) {
        int sum = 0;
        for (int mine, theirs; height-- && get(mine, theirs);) sum ^= abs(mine - theirs) - 1;
        line(sum ? "I WIN!" : "BAD LUCK!");
    }
}
