#include "io.h"

static int values[101][101], seen[256], left[100], right[100];

int main() {
    int cases = 0, stamp = 0;
    get(cases);
    for (int count; cases-- && get(count);) {
        for (int i = 0; i < count; i++) get(left[i], right[i]);
        for (int start = 99; start >= 1; start--)
            for (int end = start + 1; end <= 100; end++) {
                stamp++;
                for (int i = 0; i < count; i++)
                    if (start <= left[i] && right[i] <= end)
                        seen[values[start][left[i]] ^ values[right[i]][end]] = stamp;
                int mex = 0;
                while (seen[mex] == stamp) mex++;
                values[start][end] = mex;
            }
        line(values[1][100] ? "Alice" : "Bob");
    }
}
