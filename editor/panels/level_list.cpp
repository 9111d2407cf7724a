#include "panels/level_list.h"

#include "document/edit.h"
#include "panels/bar_chart.h"
#include "render/thumbnails.h"
#include "wording/labels.h"

#include <QBoxLayout>
#include <QKeyEvent>
#include <QLineEdit>
#include <QListView>
#include <QStyledItemDelegate>
#include <QToolBar>

namespace bw {
namespace {

constexpr QSize thumbnailSize(56, 46);

bool isCurrent(const Findings::BotRun& run, const Sheet& sheet)
{
    return run.revision == sheet.revision();
}

/// A thumbnail or a result that arrives while a name is typed must not put the old name back.
class NameDelegate : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    void setEditorData(QWidget* editor, const QModelIndex& item) const override
    {
        if (!static_cast<QLineEdit*>(editor)->isModified())
            QStyledItemDelegate::setEditorData(editor, item);
    }
};

class LevelModel : public QAbstractListModel {
    Q_DECLARE_TR_FUNCTIONS(LevelList)

public:
    LevelModel(Document& document, QObject* parent) : QAbstractListModel(parent), m_document(document)
    {
        const auto changed = [this] { emit dataChanged(index(0), index(rowCount({}) - 1)); };
        connect(&document, &Document::levelsAboutToChange, this, [this] { beginResetModel(); });
        connect(&document, &Document::levelsChanged, this, [this] {
            std::erase_if(m_pictures, [](const auto& entry) { return entry.first.expired(); });
            endResetModel();
        });
        connect(&document, &Document::settled, this, [this, changed] {
            m_pictures[m_document.sheets()[m_document.currentIndex()]].wanted = true;
            changed();
        });
        connect(&document, &Document::currentChanged, this, [this] {
            for (auto& entry : m_pictures)
                entry.second.wanted = true;
        });
        connect(&document, &Document::findingsChanged, this, changed);
        connect(&m_thumbnails, &Thumbnails::ready, this, changed);
    }

    int rowCount(const QModelIndex& parent) const override
    {
        return parent.isValid() ? 0 : static_cast<int>(m_document.sheets().size());
    }
    Qt::DropActions supportedDropActions() const override { return Qt::MoveAction; }
    Qt::ItemFlags flags(const QModelIndex& item) const override
    {
        return QAbstractListModel::flags(item) |
               (item.isValid() ? Qt::ItemIsEditable | Qt::ItemIsDragEnabled : Qt::ItemIsDropEnabled);
    }

    QVariant data(const QModelIndex& item, int role) const override
    {
        const auto& sheet = m_document.sheets()[item.row()];
        switch (role) {
        case Qt::DisplayRole:
            return QString::number(item.row() + 1) + "  " + levelTitle(sheet->rules(), item.row()) +
                   findingsOf(*sheet);
        case Qt::EditRole:
            return toQString(sheet->rules().name);
        case Qt::DecorationRole:
            return pictureOf(sheet);
        case Qt::SizeHintRole:
            return thumbnailSize + QSize(0, 4);
        default:
            return {};
        }
    }

    bool setData(const QModelIndex& item, const QVariant& value, int /*role*/) override
    {
        m_document.setCurrent(item.row());
        Edit edit(m_document, tr("Rename level"));
        Rules rules = edit.sheet().rules();
        rules.name = value.toString().toStdString();
        edit.setRules(rules);
        edit.commit();
        return true;
    }

    bool moveRows(const QModelIndex& /*fromParent*/, int from, int /*count*/, const QModelIndex& /*toParent*/,
                  int before) override
    {
        // After the drop, since the view is still using its rows.
        QMetaObject::invokeMethod(
            this, [=, this] { m_document.moveLevel(from, before > from ? before - 1 : before); },
            Qt::QueuedConnection);
        return true;
    }

private:
    static QString findingsOf(const Sheet& sheet)
    {
        QStringList parts;
        if (sheet.findings.clearedRevision == sheet.revision())
            parts.append("✓ " + tr("cleared"));
        if (const auto& run = sheet.findings.botRun)
            parts.append(isCurrent(*run, sheet)
                             ? tr("difficulty %L1").arg(run->statistics.difficulty, 0, 'f', 1)
                             : tr("edited since its playtest"));
        return parts.isEmpty() ? QString() : QChar::LineSeparator + parts.join(" · ");
    }

    /// The old picture stays until the new one is ready, and none is asked for between two settlings.
    QIcon pictureOf(const std::shared_ptr<Sheet>& sheet) const
    {
        Picture& picture = m_pictures[sheet];
        if (std::exchange(picture.wanted, false))
            picture.awaited = sheet->snapshot();
        if (const QIcon fresh = picture.awaited ? m_thumbnails.picture(picture.awaited) : QIcon();
            !fresh.isNull())
            picture = {fresh, nullptr, false};
        return picture.image.isNull() ? m_thumbnails.placeholder() : picture.image;
    }

    struct Picture {
        QIcon image;
        std::shared_ptr<const Level> awaited;
        bool wanted = true;
    };

    Document& m_document;
    mutable Thumbnails m_thumbnails{thumbnailSize};
    mutable std::map<std::weak_ptr<Sheet>, Picture, std::owner_less<>> m_pictures;
};

} // namespace

LevelList::LevelList(Document& document, QWidget* parent)
    : QWidget(parent), m_document(document), m_view(new QListView),
      m_curve(new BarChart(tr("Difficulty"), 3)), m_buttons(new QToolBar)
{
    m_view->setObjectName("levels");
    m_view->setAccessibleName(tr("Levels"));
    m_view->setModel(new LevelModel(document, this));
    m_view->setItemDelegate(new NameDelegate(this));
    m_view->setUniformItemSizes(true);
    m_view->setIconSize(thumbnailSize);
    m_view->installEventFilter(this);
    m_view->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_view->setDragDropMode(QAbstractItemView::InternalMove);
    m_view->setEditTriggers(QAbstractItemView::DoubleClicked);
    m_view->setContextMenuPolicy(Qt::ActionsContextMenu);
    m_buttons->setIconSize({16, 16});
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(4, 4, 4, 0);
    column->setSpacing(0);
    for (QWidget* part : std::initializer_list<QWidget*>{m_view, m_curve, m_buttons})
        column->addWidget(part);

    const auto follow = [this] {
        m_view->setCurrentIndex(m_view->model()->index(static_cast<int>(m_document.currentIndex()), 0));
    };
    connect(&document, &Document::currentChanged, this, follow);
    connect(m_view->selectionModel(), &QItemSelectionModel::currentRowChanged, this,
            [this](const QModelIndex& item) { m_document.setCurrent(item.row()); });
    for (const auto signal : {&Document::findingsChanged, &Document::levelsChanged, &Document::settled})
        connect(&document, signal, this, &LevelList::showCurve);
    follow();
    showCurve();
}

void LevelList::setLevelActions(const QList<QAction*>& actions)
{
    m_buttons->addActions(actions);
    m_view->addActions(actions);
}

/// Here the Delete key means the level, and not the objects that are selected in it.
bool LevelList::eventFilter(QObject* watched, QEvent* event)
{
    const bool isKey = event->type() == QEvent::ShortcutOverride || event->type() == QEvent::KeyPress;
    if (!isKey || static_cast<QKeyEvent*>(event)->key() != Qt::Key_Delete)
        return QWidget::eventFilter(watched, event);
    event->accept();
    if (event->type() == QEvent::KeyPress && !static_cast<QKeyEvent*>(event)->isAutoRepeat())
        m_document.removeLevel(m_document.currentIndex());
    return true;
}

void LevelList::rename()
{
    m_view->edit(m_view->currentIndex());
}

void LevelList::showCurve()
{
    std::vector<BarChart::Bar> bars;
    int measured = 0;
    for (const auto& sheet : m_document.sheets()) {
        const auto& run = sheet->findings.botRun;
        measured += run ? 1 : 0;
        bars.push_back(run ? BarChart::Bar{run->statistics.difficulty / 10,
                                           isCurrent(*run, *sheet)
                                               ? difficultyColor(run->statistics.difficulty)
                                               : Qt::gray}
                           : BarChart::Bar{});
    }
    m_curve->setBars(bars, QStringLiteral("1"), QString::number(bars.size()));
    m_curve->setVisible(measured > 1);
}

} // namespace bw
