#pragma once

#include "level/fields.h"

#include <QWidget>

class QTableWidget;

namespace bw {

/// Edits custom properties or a drop table, as rows of a name and a value.
class TableEditor : public QWidget {
    Q_OBJECT

public:
    /// `type` is Properties or DropTable.
    explicit TableEditor(FieldType type, QWidget* parent = nullptr);

    void setValue(const FieldValue& value);

signals:
    void entered(const bw::FieldValue& value);

private:
    void addProperty();
    void addDrop(PowerUp powerUp);
    void removeRow();
    void takeCell(int row, int column);
    void enter(FieldValue value);

    FieldValue m_value;
    QTableWidget* m_table;
};

} // namespace bw
