#pragma once

#include "balance/balance_rows.h"

#include <QAbstractTableModel>
#include <QColor>

namespace bw {

/// Gives the balance rows to a table.
class BalanceModel : public QAbstractTableModel {
    Q_OBJECT

public:
    enum Column {
        Number,
        Title,
        Rated,
        Length,
        Cleared,
        Tail,
        Reached,
        Attempts,
        PeopleCleared,
        PeopleTime,
        GiveUps,
        Stars,
        Target,
        Proposal,
        Remarks,
        ColumnCount,
    };
    /// This role gives what a column is sorted by.
    static constexpr int sortRole = Qt::UserRole;

    using QAbstractTableModel::QAbstractTableModel;

    void setRows(std::vector<BalanceRow> rows);

    int rowCount(const QModelIndex& parent) const override;
    int columnCount(const QModelIndex& parent) const override;
    QVariant data(const QModelIndex& item, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

private:
    struct Cell {
        QString text = {};
        std::optional<double> value = {}; ///< A cell without one is sorted by its text.
        QString toolTip = {};
        std::optional<QColor> color = {};
    };

    Cell cellAt(int row, Column column) const;
    static Cell botCell(const BalanceRow& row, Column column);
    static Cell peopleCell(const BalanceRow& row, Column column);
    static Cell proposalCell(const BalanceRow& row, std::size_t place);
    static Cell remarksCell(const BalanceRow& row);

    std::vector<BalanceRow> m_rows;
};

} // namespace bw
