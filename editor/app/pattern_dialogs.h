#pragma once

#include "controller/pack_controller.h"
#include "document/tool_settings.h"

#include <QCoreApplication>

namespace bw {

/// Shows the dialogs that make many objects at once. Patterns repeat the selection, or else the palette's
/// object.
class PatternDialogs {
    Q_DECLARE_TR_FUNCTIONS(PatternDialogs)

public:
    PatternDialogs(PackController& controller, const ToolSettings& toolSettings, QWidget* window)
        : m_controller(controller), m_toolSettings(toolSettings), m_window(window)
    {
    }

    void array() const;
    void ring(double sweep) const;
    /// These ask for a file if `path` is empty.
    void mosaic(const QString& path = {}) const;
    void traceOutline(const QString& path = {}) const;

private:
    Fragment source() const;
    QImage loadPicture(QString path) const;

    PackController& m_controller;
    const ToolSettings& m_toolSettings;
    QWidget* m_window;
};

} // namespace bw
