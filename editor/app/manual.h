#pragma once

#include <QString>

#include <vector>

class QWidget;

namespace bw {

/// Opens the manual in a window of its own, or raises it.
void showManual(QWidget& window);

/// Holds the part of a page from one heading to the next.
struct ManualSection {
    int page;
    QString pageTitle;
    QString heading;
    QString text;
};

[[nodiscard]] std::vector<ManualSection> manualSections();
void showManual(QWidget& window, const ManualSection& section);

} // namespace bw
