#include "io.h"

static int takes[100], seen[102];
static unsigned char grundy[10001];

int main() {
    for (int count; get(count) && count;) {
        for (int i = 0; i < count; i++) get(takes[i]);
        std::sort(takes, takes + count);
        // seen[v] == heap marks v as an option of this heap, so nothing is cleared between heaps.
        memset(seen, -1, sizeof seen);
        for (int heap = 0, usable = 0; heap <= 10000; heap++) {
            while (usable < count && takes[usable] <= heap) usable++;
            for (int i = 0; i < usable; i++) seen[grundy[heap - takes[i]]] = heap;
            int value = 0;
            while (seen[value] == heap) value++;
            grundy[heap] = value;
        }
        int positions = 0;
        for (get(positions); positions--;) {
            int heaps = 0, sum = 0;
            get(heaps);
            for (int heap; heaps-- && get(heap);) sum ^= grundy[heap];
            put(sum ? 'W' : 'L');
        }
        put('\n');
    }
}
