#pragma once

#include "document/document.h"
#include "document/drawing.h"

#include <QCoreApplication>

namespace bw {

/// The dialogs that make many objects at once. Patterns repeat the selection, or else the palette's object.
class Generators {
    Q_DECLARE_TR_FUNCTIONS(Generators)

public:
    Generators(Document& document, const Drawing& drawing, QWidget* window)
        : m_document(document), m_drawing(drawing), m_window(window)
    {
    }

    void array() const;
    void ring(double sweep) const;
    /// These ask for a file if `path` is empty.
    void mosaic(const QString& path = {}) const;
    void traceOutline(const QString& path = {}) const;

private:
    std::vector<Object> source() const;
    QImage loadPicture(QString path) const;

    Document& m_document;
    const Drawing& m_drawing;
    QWidget* m_window;
};

} // namespace bw
