#pragma once

#include "panels/problems_panel.h"
#include "tools/toolbox.h"

#include <QStatusBar>

namespace bw {

/// The tool's hint, the pointer's position, counts, problems and the zoom.
class StatusBar : public QStatusBar {
    Q_OBJECT

public:
    StatusBar(const Document& document, const Canvas& canvas, const Toolbox& tools,
              const ProblemsPanel& problems);

signals:
    void problemsRequested();
};

} // namespace bw
