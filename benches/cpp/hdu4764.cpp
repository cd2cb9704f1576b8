#include "io.h"

int main() {
    for (int target, step; get(target, step) && target;)
        line((target - 1) % (step + 1) ? "Tang" : "Jiang");
}
