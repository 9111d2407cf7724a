#pragma once

#include "level/properties.h"

#include <QWidget>

class QTableWidget;

namespace bw {

/// Edits custom properties or a drop table, as rows of a name and a value.
class TableEditor : public QWidget {
    Q_OBJECT

public:
    /// `type` is Properties or DropTable.
    explicit TableEditor(PropertyType type, QWidget* parent = nullptr);

    void setValue(const PropertyValue& value);

signals:
    void entered(const bw::PropertyValue& value);

private:
    void addProperty();
    void addDrop(PowerUp powerUp);
    void removeRow();
    void takeCell(int row, int column);
    void enter(PropertyValue value);

    PropertyValue m_value;
    QTableWidget* m_table;
};

} // namespace bw
