#include "io.h"

// Exact, since the floating-point formula gives wrong answers within the limits.
int main() {
    for (int x, y; get(x, y);) {
        long long a = std::min(x, y), b = std::max(x, y), k = b - a;
        bool lost = (a * a <= k * b) & ((a + 1) * (a + 1) > k * (b + 1));
        line(lost ? "0" : "1");
    }
}
