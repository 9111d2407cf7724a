#pragma once

#include <QCoreApplication>

namespace bw {

// Each of these gives a tr() to the files of one format.

struct Files {
    Q_DECLARE_TR_FUNCTIONS(Files)
};

struct LBreakout {
    Q_DECLARE_TR_FUNCTIONS(LBreakout)
};

struct TextGrid {
    Q_DECLARE_TR_FUNCTIONS(TextGrid)
};

struct Tiled {
    Q_DECLARE_TR_FUNCTIONS(Tiled)
};

} // namespace bw
