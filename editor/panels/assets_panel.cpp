#include "panels/assets_panel.h"

#include "media/decoding.h"
#include "panels/asset_dialogs.h"
#include "panels/icons.h"
#include "render/pictures.h"
#include "wording/labels.h"

#include <QAction>
#include <QGridLayout>
#include <QInputDialog>
#include <QLabel>
#include <QPainter>
#include <QPushButton>
#include <QScrollBar>
#include <QTreeWidget>

namespace bw {
namespace {

constexpr int assetPictureSide = 44;
constexpr int nameRole = Qt::UserRole;
constexpr int levelRole = Qt::UserRole + 1;

QImage squarePictureOf(const Asset& picture)
{
    QImage square(2 * assetPictureSide, 2 * assetPictureSide, QImage::Format_ARGB32_Premultiplied);
    square.fill(0);
    const QImage fitted = renderPicture(picture, square.size());
    QPainter(&square).drawImage((square.width() - fitted.width()) / 2,
                                (square.height() - fitted.height()) / 2, fitted);
    return square;
}

QString nameOfUse(PropertyId property)
{
    if (property == PropertyId::BallImage)
        return AssetsPanel::tr("Ball");
    return property == PropertyId::PaddleImage ? AssetsPanel::tr("Paddle") : label(property).name;
}

} // namespace

AssetsPanel::AssetsPanel(PackController& controller) : m_hint(new QLabel), m_tree(new QTreeWidget)
{
    m_painter.setMaxThreadCount(1);
    m_hint->setWordWrap(true);
    m_tree->setObjectName("assets");
    m_tree->setAccessibleName(tr("Assets"));
    m_tree->setHeaderHidden(true);
    m_tree->setIconSize({assetPictureSide, assetPictureSide});
    m_tree->setIndentation(14);
    auto* grid = new QGridLayout(this);
    grid->setContentsMargins(4, 4, 4, 4);
    grid->setSpacing(3);
    grid->addWidget(m_hint, 0, 0, 1, 2);
    grid->addWidget(m_tree, 1, 0, 1, 2);
    const auto addButton = [&](const char* name, const QString& text, int row, int column, const auto& act) {
        auto* button = new QPushButton(text);
        button->setObjectName(name);
        grid->addWidget(button, row, column);
        connect(button, &QPushButton::clicked, this, act);
        return button;
    };
    addButton("addAsset", tr("Add…"), 2, 0, &AssetsPanel::addRequested);
    m_buttonsOfRow = {
        addButton("useAsset", tr("Use as…"), 2, 1,
                  [this] {
                      emit useRequested(current(), m_buttonsOfRow.front()->mapToGlobal(
                                                       m_buttonsOfRow.front()->rect().bottomLeft()));
                  }),
        addButton("replaceAsset", tr("Replace…"), 3, 0,
                  [this] {
                      const Asset old = current();
                      if (const Asset other = askForAsset(*m_controller, old.medium(), this);
                          other && document().header().assets.find(old.name()) == old)
                          assets::replace(document(), old.name(), other);
                  }),
        addButton("removeAsset", tr("Remove"), 3, 1,
                  [this] { assets::remove(document(), current().name()); }),
    };
    QAction* rename = m_tree->addAction(tr("Rename…"), this, &AssetsPanel::renameCurrent);
    rename->setObjectName("renameAsset");
    m_tree->setContextMenuPolicy(Qt::ActionsContextMenu);
    m_refreshSoon.setSingleShot(true);
    connect(&m_refreshSoon, &QTimer::timeout, this, &AssetsPanel::refresh);
    connect(m_tree, &QTreeWidget::currentItemChanged, this, &AssetsPanel::updateButtons);
    for (const auto signal : {&QTreeWidget::itemClicked, &QTreeWidget::itemActivated})
        connect(m_tree, signal, this, &AssetsPanel::goTo);
    setController(controller);
}

AssetsPanel::~AssetsPanel()
{
    m_tree->disconnect(this);
    m_painter.clear();
    m_painter.waitForDone();
}

void AssetsPanel::setController(PackController& controller)
{
    m_controller.reset(controller);
    connect(&controller, &PackController::changed, this, [this](const DocumentChange& change) {
        // Counting the uses looks at every object, so it waits until the edits pause.
        constexpr int pause = 400; // ms
        if (change.has(DocumentChange::Header) || change.has(DocumentChange::Levels))
            m_refreshSoon.start(0);
        else if ((change.editsLevel() || change.has(DocumentChange::OtherLevels)) &&
                 !(m_refreshSoon.isActive() && m_refreshSoon.interval() == 0))
            m_refreshSoon.start(pause);
        updateButtons();
    });
    refresh();
}

void AssetsPanel::showEvent(QShowEvent* /*event*/)
{
    refresh();
}

Asset AssetsPanel::current() const
{
    const QTreeWidgetItem* row = m_tree->currentItem();
    return row ? document().header().assets.find(row->data(0, nameRole).toString().toStdString()) : Asset();
}

void AssetsPanel::renameCurrent()
{
    const Asset old = current();
    if (!old)
        return;
    const QString name = QInputDialog::getText(this, tr("Rename the asset"), tr("Name"), QLineEdit::Normal,
                                               toQString(old.name()));
    if (document().header().assets.find(old.name()) == old)
        assets::rename(document(), old.name(), name);
}

void AssetsPanel::updateButtons()
{
    for (QPushButton* button : m_buttonsOfRow)
        button->setEnabled(static_cast<bool>(current()));
}

void AssetsPanel::refresh()
{
    if (!isVisible())
        return;
    const std::string chosen = current().name();
    const int scrolled = m_tree->verticalScrollBar()->value();
    QSet<QString> expanded;
    for (int i = 0; i < m_tree->topLevelItemCount(); ++i) {
        if (m_tree->topLevelItem(i)->isExpanded())
            expanded.insert(m_tree->topLevelItem(i)->data(0, nameRole).toString());
    }
    m_tree->clear();
    std::map<std::string, assets::Uses> uses = assets::usesIn(document());
    const auto sizeText = [](std::size_t bytes) {
        return QLocale().formattedDataSize(static_cast<qint64>(bytes), 1, QLocale::DataSizeTraditionalFormat);
    };
    std::size_t total = 0;
    for (const Asset& asset : document().header().assets.all()) {
        const QString name = toQString(asset.name());
        QStringList facts{sizeText(asset.data()->bytes.size())};
        total += asset.data()->bytes.size();
        auto* row = new QTreeWidgetItem(m_tree);
        row->setData(0, nameRole, name);
        if (asset.medium() == Medium::Picture) {
            const QSize size = pictureSizeOf(*asset.data());
            facts.prepend(QStringLiteral("%1 × %2").arg(size.width()).arg(size.height()));
            showPicture(*row, asset);
        } else {
            row->setIcon(0, lineIcon("music"));
        }
        if (!uses[asset.name()].any())
            facts.prepend(tr("not used"));
        row->setText(0, name + u'\n' + facts.join(" · "));
        addUses(*row, uses[asset.name()]);
        row->setExpanded(expanded.contains(name));
        if (asset.name() == chosen)
            m_tree->setCurrentItem(row);
    }
    m_tree->doItemsLayout();
    m_tree->verticalScrollBar()->setValue(scrolled);
    m_hint->setText(
        total == 0 ? tr("Drop a picture or music on the canvas, or add it here. It is kept inside the pack.")
                   : tr("%1 in all. Open a row to see where it is used.").arg(sizeText(total)));
    updateButtons();
}

void AssetsPanel::addUses(QTreeWidgetItem& row, const assets::Uses& uses)
{
    const auto add = [&row](const QString& text) {
        auto* use = new QTreeWidgetItem(&row, {text});
        use->setToolTip(0, "<p>" + text.toHtmlEscaped() + "</p>");
        use->setData(0, nameRole, row.data(0, nameRole));
        return use;
    };
    if (uses.isCover)
        add(label(PropertyId::Cover).name);
    for (const std::string& prefab : uses.prefabs)
        add(tr("Prefab %1").arg(toQString(prefab)));
    for (const auto& [index, use] : uses.levels) {
        QStringList parts;
        for (const PropertyId property : use.settings)
            parts.append(nameOfUse(property));
        if (use.objects > 0)
            parts.append(tr("%Ln object(s)", nullptr, static_cast<int>(use.objects)));
        add(levelTitle(document().levels()[index]->settings(), index) + ": " + parts.join(", "))
            ->setData(0, levelRole, static_cast<int>(index));
    }
}

void AssetsPanel::showPicture(QTreeWidgetItem& row, const Asset& picture)
{
    const auto [known, isNew] = m_pictures.try_emplace(picture.data()->hash);
    row.setIcon(0, known->second);
    if (!isNew)
        return;
    m_painter.start([this, picture] {
        QMetaObject::invokeMethod(this,
                                  [this, hash = picture.data()->hash, square = squarePictureOf(picture)] {
                                      for (const QIcon::Mode mode : {QIcon::Normal, QIcon::Selected})
                                          m_pictures[hash].addPixmap(QPixmap::fromImage(square), mode);
                                      if (!m_refreshSoon.isActive())
                                          m_refreshSoon.start(100);
                                  });
    });
}

void AssetsPanel::goTo(QTreeWidgetItem* row)
{
    if (!row->data(0, levelRole).isValid())
        return;
    const std::string name = row->data(0, nameRole).toString().toStdString();
    document().setCurrent(row->data(0, levelRole).toUInt());
    assets::selectUsers(document(), name);
    if (!document().level().selection().empty())
        emit picked(document().level().selectionBounds());
}

} // namespace bw
