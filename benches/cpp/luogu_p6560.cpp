#include "io.h"

const int N = 100002, M = 500000;
static int from[M], to[M], starts[N], sources[M], exits[N], hopes[N], queue[N];
static signed char result[N];

// A flat array of the arcs backwards, and a search per query that stops once the start is settled.
int main() {
    int vertices = 0, arcs = 0, queries = 0;
    get(vertices, arcs, queries);
    for (int i = 0; i < arcs; i++) get(from[i], to[i]), exits[from[i]]++, starts[to[i]]++;
    for (int v = 1; v <= vertices + 1; v++) starts[v] += starts[v - 1];
    for (int i = 0; i < arcs; i++) sources[--starts[to[i]]] = from[i];
    for (int start, target; queries-- && get(start, target);) {
        int next = 0, end = 0;
        for (int v = 1; v <= vertices; v++) {
            hopes[v] = exits[v];
            result[v] = !exits[v] || v == target ? -1 : 0;
            if (result[v]) queue[end++] = v;
        }
        while (next < end && !result[start]) {
            int v = queue[next++];
            for (int i = starts[v]; i < starts[v + 1]; i++) {
                int u = sources[i];
                if (!result[u] && (result[v] < 0 || !--hopes[u])) result[u] = -result[v], queue[end++] = u;
            }
        }
        line(result[start] > 0 ? "1" : result[start] ? "-1" : "0");
    }
}
