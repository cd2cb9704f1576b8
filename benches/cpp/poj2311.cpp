#include "io.h"

static unsigned char values[201][201];
static int seen[256];

// Half of the table, and half of the cuts, by symmetry.
int main() {
    int stamp = 0;
    for (int w = 2; w <= 200; w++)
        for (int h = 2; h <= w; h++) {
            stamp++;
            for (int at = 2; at <= w / 2; at++) seen[values[h][at] ^ values[h][w - at]] = stamp;
            for (int at = 2; at <= h / 2; at++) seen[values[w][at] ^ values[w][h - at]] = stamp;
            int mex = 0;
            while (seen[mex] == stamp) mex++;
            values[w][h] = values[h][w] = mex;
        }
    for (int w, h; get(w, h);) line(values[w][h] ? "WIN" : "LOSE");
}
