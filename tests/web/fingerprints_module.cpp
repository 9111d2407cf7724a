#include "support/levels.h"
#include "web/imports.h"

/// The text lasts until the next call.
extern "C" BW_EXPORT const char* fingerprints(int games)
{
    static std::string text;
    text = bw::test::fingerprints(games);
    return text.c_str();
}
