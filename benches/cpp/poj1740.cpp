#include "io.h"

// One bit for each size from 1 to 100 says whether it has come an odd number of times.
int main() {
    for (int count; get(count) && count;) {
        unsigned long long odd[2] = {0, 0};
        for (int pile; count-- && get(pile);) odd[pile >> 6] ^= 1ULL << (pile & 63);
        line(odd[0] >> 1 | odd[1] ? "1" : "0");
    }
}
