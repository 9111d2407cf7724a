#pragma once

#include "document/drawing.h"
#include "level/fields.h"

#include <QWidget>

class QButtonGroup;
class QListWidget;
class QPushButton;

namespace bw {

class FieldForm;

/// What to draw: a kind or a type of brick, and its shape, colour, hits and power-up.
class Palette : public QWidget {
    Q_OBJECT

public:
    explicit Palette(Drawing& drawing, QWidget* parent = nullptr);

    /// Of what can be drawn, in the order of the rows.
    QStringList names() const;
    void chooseRow(int row);

signals:
    /// The designer has chosen something, and will want a tool that draws it.
    void chosen();
    void colorChosen(bw::Color color);

private:
    QLayout* createSwatches();

    void enter(FieldId id, const FieldValue& value);
    void refresh();

    Drawing& m_drawing;
    QListWidget* m_list;
    FieldForm* m_form;
    QPushButton* m_usualSize;
    QButtonGroup* m_swatches;                                          ///< By colour.
    std::array<std::optional<Color>, brickTypes.size()> m_brickColors; ///< Each type keeps its own.
};

} // namespace bw
