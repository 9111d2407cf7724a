#pragma once

#include "document/document.h"

#include <QThreadPool>

namespace bw {

/// Checks the levels that are not on the canvas, on another thread, so that the list can mark those with
/// errors.
class PackChecker : public QObject {
public:
    explicit PackChecker(Document& document);
    ~PackChecker() override;

private:
    void checkNext();

    Document& m_document;
    bool m_checking = false;
    std::atomic<bool> m_closing = false;
    QThreadPool m_worker;
};

} // namespace bw
