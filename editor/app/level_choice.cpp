#include "app/level_choice.h"

#include "render/thumbnails.h"
#include "wording/labels.h"

#include <QBoxLayout>
#include <QCoreApplication>
#include <QDialog>
#include <QDialogButtonBox>
#include <QLabel>
#include <QListView>
#include <QPushButton>

namespace bw {
namespace {

constexpr QSize offeredPictureSize(112, 92);

struct LevelChoice {
    Q_DECLARE_TR_FUNCTIONS(LevelChoice)
};

/// Only the pictures that show are drawn.
class OfferedLevels : public QAbstractListModel {
public:
    explicit OfferedLevels(std::vector<Level> levels)
    {
        for (Level& level : levels)
            m_levels.push_back(std::make_shared<const Level>(std::move(level)));
        connect(&m_thumbnails, &Thumbnails::ready, this,
                [this] { emit dataChanged(index(0), index(rowCount({}) - 1)); });
    }

    const Level& level(int row) const { return *m_levels.at(row); }
    int rowCount(const QModelIndex& parent) const override
    {
        return parent.isValid() ? 0 : static_cast<int>(m_levels.size());
    }
    QVariant data(const QModelIndex& item, int role) const override
    {
        if (role == Qt::DisplayRole)
            return QString::number(item.row() + 1) + "  " +
                   levelTitle(level(item.row()).settings, item.row());
        if (role != Qt::DecorationRole)
            return {};
        const QIcon picture = m_thumbnails.picture(m_levels[item.row()]);
        return picture.isNull() ? m_thumbnails.placeholder() : picture;
    }

private:
    std::vector<std::shared_ptr<const Level>> m_levels;
    mutable Thumbnails m_thumbnails{offeredPictureSize, Audience::Designer};
};

} // namespace

std::vector<Level> chooseLevels(std::vector<Level> levels, const QString& fileName, QWidget* parent)
{
    OfferedLevels model(std::move(levels));
    QDialog dialog(parent);
    dialog.setWindowTitle(LevelChoice::tr("Import levels"));
    auto* intro = new QLabel(
        LevelChoice::tr("Which levels of %1 do you want? Ctrl and Shift choose several.").arg(fileName));
    intro->setTextFormat(Qt::PlainText);
    intro->setWordWrap(true);
    auto* view = new QListView;
    view->setAccessibleName(dialog.windowTitle());
    view->setModel(&model);
    view->setViewMode(QListView::IconMode);
    view->setMovement(QListView::Static);
    view->setResizeMode(QListView::Adjust);
    view->setUniformItemSizes(true);
    view->setIconSize(offeredPictureSize);
    view->setGridSize(offeredPictureSize + QSize(20, view->fontMetrics().height() + 16));
    view->setSelectionMode(QAbstractItemView::ExtendedSelection);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    QObject::connect(buttons->addButton(LevelChoice::tr("Choose all"), QDialogButtonBox::ResetRole),
                     &QPushButton::clicked, view, &QListView::selectAll);
    QObject::connect(buttons, &QDialogButtonBox::accepted, &dialog, &QDialog::accept);
    QObject::connect(buttons, &QDialogButtonBox::rejected, &dialog, &QDialog::reject);
    QObject::connect(view->selectionModel(), &QItemSelectionModel::selectionChanged, buttons,
                     [view, ok = buttons->button(QDialogButtonBox::Ok)] {
                         const auto count = static_cast<int>(view->selectionModel()->selectedRows().size());
                         ok->setText(LevelChoice::tr("Import %Ln level(s)", nullptr, count));
                         ok->setEnabled(count > 0);
                     });
    view->selectAll();
    auto* column = new QVBoxLayout(&dialog);
    for (QWidget* part : std::initializer_list<QWidget*>{intro, view, buttons})
        column->addWidget(part);
    dialog.resize(5 * view->gridSize().width() + 60, 500);
    if (dialog.exec() != QDialog::Accepted)
        return {};
    QModelIndexList rows = view->selectionModel()->selectedRows();
    std::sort(rows.begin(), rows.end());
    std::vector<Level> chosen;
    for (const QModelIndex& row : rows)
        chosen.push_back(model.level(row.row()));
    return chosen;
}

} // namespace bw
