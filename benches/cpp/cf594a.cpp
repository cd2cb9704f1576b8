#include "io.h"

static int points[200000];

int main() {
    int count = 0, best = 1000000000;
    get(count);
    for (int i = 0; i < count; i++) get(points[i]);
    std::sort(points, points + count);
    for (int i = 0; i < count / 2; i++) best = std::min(best, points[i + count / 2] - points[i]);
    put(best, '\n');
}
