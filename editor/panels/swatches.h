#pragma once

#include "controller/controller_pointer.h"
#include "document/tool_settings.h"

#include <QWidget>

class QGridLayout;

namespace bw {

/// Shows the pack's colours, and under them the recent ones that it does not have.
class Swatches : public QWidget {
    Q_OBJECT

public:
    Swatches(PackController& controller, const ToolSettings& toolSettings);

    void setController(PackController& controller);

signals:
    void chosen(bw::Color color);

private:
    std::vector<Color> packColors() const;
    void setPackColors(std::vector<Color> colors);
    void refresh();
    void addSwatch(Color color, bool isOfPack, int place);
    void offerMenu(Color color, bool isOfPack);

    ControllerPointer m_controller{this};
    const ToolSettings& m_toolSettings;
    QGridLayout* m_grid;
    std::vector<Color> m_shownOwn;
    std::vector<Color> m_shownRecent;
};

} // namespace bw
