#pragma once

#include "controller/controller_pointer.h"
#include "document/pieces.h"
#include "document/tool_settings.h"
#include "level/properties.h"

#include <QWidget>

#include <map>

class QListWidget;
class QPushButton;

namespace bw {

class PrefabList;
class PropertyForm;
class Swatches;

/// Shows what to draw: a kind or a type of brick, and its shape, colour, picture, hits and power-up; or a
/// prefab.
class Palette : public QWidget {
    Q_OBJECT

public:
    Palette(PackController& controller, ToolSettings& toolSettings, QWidget* parent = nullptr);

    void setController(PackController& controller);
    /// Returns the names of what can be drawn, in the order of the rows.
    QStringList names() const;
    void chooseRow(int row);

signals:
    /// The designer has chosen something, and will want a tool that draws it.
    void chosen();
    void colorChosen(bw::Color color);
    void pieceChosen(bw::Piece piece);
    void prefabChosen(const std::string& name);

private:
    QLayout* createPieces();

    void enter(PropertyId id, const PropertyValue& value);
    void refresh();

    ControllerPointer m_controller{this};
    ToolSettings& m_toolSettings;
    std::vector<Object> m_samples; ///< There is one for each row of the list.
    QListWidget* m_list;
    PropertyForm* m_form;
    QPushButton* m_usualSize;
    Swatches* m_swatches;
    PrefabList* m_prefabs;
    /// Each type of brick keeps its own colour.
    std::map<BrickType, std::optional<Color>> m_brickColors;
};

} // namespace bw
