#pragma once

#include "controller/pack_controller.h"
#include "document/tool_settings.h"

#include <QCoreApplication>

namespace bw {

/// Shows the dialogs that turn a picture into objects.
class PictureDialogs {
    Q_DECLARE_TR_FUNCTIONS(PictureDialogs)

public:
    PictureDialogs(PackController& controller, const ToolSettings& toolSettings, QWidget* window)
        : m_controller(controller), m_toolSettings(toolSettings), m_window(window)
    {
    }

    /// These ask for a file if `path` is empty.
    void mosaic(const QString& path = {}) const;
    void traceOutline(const QString& path = {}) const;

private:
    void pixelArt(const QImage& art) const;
    void photo(const QImage& picture) const;
    QImage loadPicture(QString path) const;

    PackController& m_controller;
    const ToolSettings& m_toolSettings;
    QWidget* m_window;
};

} // namespace bw
