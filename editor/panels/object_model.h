#pragma once

#include "controller/controller_pointer.h"

#include <QAbstractTableModel>

#include <variant>

namespace bw {

/// Lists the current level's groups and objects, with the top one first. It is a flat table with indents,
/// because a tree view takes time for every row, and a table only for those that show.
class ObjectModel : public QAbstractTableModel {
    Q_OBJECT

public:
    enum Column { NameColumn, EyeColumn, LockColumn, ColumnCount };
    struct Row {
        std::variant<ObjectId, GroupId> subject;
        int depth = 0;
    };

    using QAbstractTableModel::QAbstractTableModel;

    void setController(PackController& controller);
    /// Call this after objects or groups have changed. Until then, rows whose subject is gone are blank.
    void refresh();
    /// With a text, it lists only what has that in its name, at any depth.
    void setFilter(const QString& text);

    const Row& row(int index) const { return m_rows.at(index); }
    /// Returns null unless the row is a group's.
    const GroupNode* groupAt(int index) const;
    ObjectIds objectsAt(int index) const;
    bool isExpanded(GroupId group) const { return m_expanded.contains(group); }
    void setExpanded(GroupId group, bool expanded);
    /// These say whether all of the row's objects are so.
    bool isSelected(int index) const;
    bool isHidden(int index) const;
    bool isLocked(int index) const;

    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& parent = {}) const override
    {
        return parent.isValid() ? 0 : ColumnCount;
    }
    Qt::ItemFlags flags(const QModelIndex& item) const override;
    QVariant data(const QModelIndex& item, int role) const override;
    bool setData(const QModelIndex& item, const QVariant& value, int role) override;

private:
    const EditableLevel& level() const { return m_controller->level(); }
    /// Returns null unless the row is that of an object that still exists.
    const Object* objectAt(int index) const;
    template <class Test>
    bool holdsForAll(int index, const Test& test) const;
    void addRows(const GroupNode& group, int depth, std::vector<Row>& rows) const;
    std::vector<Row> nestedRows() const;
    std::vector<Row> filteredRows() const;

    ControllerPointer m_controller{this};
    const EditableLevel* m_listed = nullptr; ///< The rows are this level's.
    std::vector<Row> m_rows;
    std::set<GroupId> m_expanded;
    QString m_filter;
};

} // namespace bw
