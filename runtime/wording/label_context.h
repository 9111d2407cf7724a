#pragma once

#include <QCoreApplication>

namespace bw {

/// This gives a tr() to the files that define what labels.h declares.
struct Labels {
    Q_DECLARE_TR_FUNCTIONS(Labels)
};

} // namespace bw
