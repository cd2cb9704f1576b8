#include "io.h"

int main() {
    for (int price, raise; get(price, raise);) {
        if (price <= raise) {
            for (int bid = price; bid <= raise; bid++) put(bid, bid < raise ? ' ' : '\n');
        } else if (price % (raise + 1)) {
            put(price % (raise + 1), '\n');
        } else {
            line("none");
        }
    }
}
