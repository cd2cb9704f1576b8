#include "io.h"

static char wins[1010002];

// Only a lost heap does any work: it marks the heaps that can move to it.
int main() {
    int largest = 0, count = 0, takes[100];
    get(largest, count);
    for (int i = 0; i < count; i++) get(takes[i]);
    std::sort(takes, takes + count);
    for (int heap = 0; heap <= largest; heap++) {
        if (!wins[heap])
            for (int i = 0; i < count && heap + takes[i] <= largest; i++) wins[heap + takes[i]] = 1;
        if (heap) put(wins[heap] ? 'W' : 'L');
    }
    put('\n');
}
