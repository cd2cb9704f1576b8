#include "io.h"

static long long numbers[5000], lead[5001];

// One row of the table of intervals, by length.
int main() {
    int count = 0;
    long long total = 0;
    if (scanf("%d", &count) != 1) return 1;
    for (int i = 0; i < count && scanf("%lld", numbers + i) == 1; i++) total += numbers[i];
    for (int length = 1; length <= count; length++)
        for (int i = 0; i + length <= count; i++)
            lead[i] = std::max(numbers[i] - lead[i + 1], numbers[i + length - 1] - lead[i]);
    printf("%lld\n", (total + lead[0]) / 2);
}
