#pragma once

#include "document/pieces.h"
#include "document/tool_settings.h"
#include "level/properties.h"

#include <QWidget>

#include <map>

class QButtonGroup;
class QListWidget;
class QPushButton;

namespace bw {

class PropertyForm;

/// Shows what to draw: a kind or a type of brick, and its shape, colour, hits and power-up.
class Palette : public QWidget {
    Q_OBJECT

public:
    explicit Palette(ToolSettings& toolSettings, QWidget* parent = nullptr);

    /// Returns the names of what can be drawn, in the order of the rows.
    QStringList names() const;
    void chooseRow(int row);

signals:
    /// The designer has chosen something, and will want a tool that draws it.
    void chosen();
    void colorChosen(bw::Color color);
    void pieceChosen(bw::Piece piece);

private:
    QLayout* createSwatches();
    QLayout* createPieces();

    void enter(PropertyId id, const PropertyValue& value);
    void refresh();

    ToolSettings& m_toolSettings;
    std::vector<Object> m_samples; ///< There is one for each row of the list.
    QListWidget* m_list;
    PropertyForm* m_form;
    QPushButton* m_usualSize;
    /// The swatches are identified by their colours.
    QButtonGroup* m_swatches;
    /// Each type of brick keeps its own colour.
    std::map<BrickType, std::optional<Color>> m_brickColors;
};

} // namespace bw
