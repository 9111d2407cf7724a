#include "support/levels.h"

#include <cstdio>

/// `./dev test --long` compares this output between compilers and optimisation levels.
int main()
{
    std::fputs(bw::test::fingerprints(90).c_str(), stdout);
}
