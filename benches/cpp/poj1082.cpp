#include "io.h"

int main() {
    int cases = 0;
    get(cases);
    for (int year, month, day; cases-- && get(year, month, day);) {
        bool exception = day == 30 && (month == 9 || month == 11);
        line(((month + day) % 2 == 0) | exception ? "YES" : "NO");
    }
}
