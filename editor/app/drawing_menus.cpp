#include "app/main_window.h"
#include "app/menus.h"
#include "document/arrange.h"
#include "document/group_queries.h"
#include "document/grouping.h"
#include "document/prefab_sync.h"
#include "document/prefabs.h"
#include "panels/asset_dialogs.h"
#include "panels/icons.h"
#include "panels/palette.h"
#include "wording/labels.h"

#include <QActionGroup>
#include <QInputDialog>
#include <QMenuBar>

namespace bw {

void Menus::createToolMenu()
{
    QMenu* menu = m_window.menuBar()->addMenu(tr("&Tools"));
    auto* group = new QActionGroup(this);
    for (const ToolInfo& tool : m_window.tools().infos()) {
        QAction* action = add(menu, tool.name, tool.text, keys(tool.key),
                              [this, id = tool.id] { m_window.tools().choose(id); });
        action->setCheckable(true);
        group->addAction(action)->setChecked(tool.id == m_window.tools().currentId());
        connect(&m_window.tools(), &Toolbox::chosen, action, [action, own = tool.id](ToolId id) {
            if (id == own)
                action->setChecked(true);
        });
    }
    menu->addSeparator();
    QMenu* palette = menu->addMenu(tr("&Draw"));
    const QStringList names = m_window.kindPalette().names();
    for (int row = 0; row < names.size(); ++row)
        add(palette, "draw" + QString::number(row + 1), names[row], {},
            [this, row] { m_window.kindPalette().chooseRow(row); });
    QMenu* pieces = menu->addMenu(tr("&Ready-made"));
    const auto addPiece = [&](const char* name, const QString& text, Piece piece) {
        add(pieces, name, text, {}, [this, piece] { m_window.tools().takePiece(piece); });
    };
    addPiece("keyAndDoor", tr("Key and door"), Piece::KeyAndDoor);
    addPiece("switchAndDoor", tr("Switch and door"), Piece::SwitchAndDoor);
    addPiece("wave", tr("Wave"), Piece::Wave);
    createSymmetryMenu(menu);
    QMenu* patterns = menu->addMenu(tr("&Patterns"));
    add(patterns, "array", tr("Array"), keys("Ctrl+Shift+R"), [this] { m_window.tools().makeArray(); });
    add(patterns, "ring", tr("Ring"), keys("Ctrl+R"), [this] { m_window.tools().makeRing(360); });
    add(patterns, "arc", tr("Arc"), {}, [this] { m_window.tools().makeRing(150); });
    add(menu, "addArt", tr("Add a picture or music…"), {},
        [this] { m_window.addArt(askForAssetFiles(&m_window)); });
    QMenu* pictures = menu->addMenu(tr("From a p&icture"));
    add(pictures, "mosaic", tr("Bricks from pixel art or a photo…"), {},
        [this] { m_window.pictureDialogs().mosaic(); });
    add(pictures, "traceOutline", tr("Traced outline…"), {},
        [this] { m_window.pictureDialogs().traceOutline(); });
}

void Menus::createSymmetryMenu(QMenu* tools)
{
    QMenu* menu = tools->addMenu(lineIcon("symmetry"), tr("S&ymmetry"));
    auto* group = new QActionGroup(this);
    const auto addMode = [&](const QString& name, const QString& text, const QList<QKeySequence>& shortcut,
                             Symmetry symmetry) {
        QAction* action = add(
            menu, name, text, shortcut,
            [this, symmetry] {
                ToolSettings::Options options = m_window.toolSettings().options();
                options.symmetry = symmetry;
                m_window.toolSettings().setOptions(options);
            },
            Interrupts::No);
        action->setCheckable(true);
        group->addAction(action)->setChecked(symmetry == m_window.toolSettings().options().symmetry);
    };
    addMode("symmetryNone", tr("No symmetry"), keys("1"), {SymmetryMode::None});
    addMode("symmetryLeftRight", tr("Left and right"), keys("2"), {SymmetryMode::LeftRight});
    addMode("symmetryUpDown", tr("Up and down"), keys("3"), {SymmetryMode::UpDown});
    addMode("symmetryBoth", tr("Both ways"), keys("4"), {SymmetryMode::Both});
    for (const int ways : {2, 3, 4, 5, 6, 8, 12})
        addMode("symmetryRadial" + QString::number(ways), tr("Radial, %1 ways").arg(ways),
                ways == 6 ? keys("5") : QList<QKeySequence>(), {SymmetryMode::Radial, ways});

    // Its button switches between none and the last one used, and its arrow offers them all.
    m_symmetry = new QAction(menu->icon(), plainText(*menu->menuAction()), this);
    m_symmetry->setObjectName("symmetry");
    m_symmetry->setCheckable(true);
    m_symmetry->setChecked(!group->actions().front()->isChecked());
    auto* choices = new QMenu(m_window.menuBar());
    choices->addActions(group->actions());
    m_symmetry->setMenu(choices);
    choices->setDefaultAction(group->actions().at(1));
    connect(group, &QActionGroup::triggered, this, [=, this](QAction* mode) {
        m_symmetry->setChecked(mode != group->actions().front());
        if (m_symmetry->isChecked())
            choices->setDefaultAction(mode);
    });
    connect(m_symmetry, &QAction::triggered, this,
            [=](bool on) { (on ? choices->defaultAction() : group->actions().front())->trigger(); });
}

void Menus::createArrangeMenu()
{
    using arrange::Order;
    Toolbox& tools = m_window.tools();
    QMenu* menu = m_window.menuBar()->addMenu(tr("&Arrange"));
    // With the stamp in hand, these act on it.
    const auto flipping = [&](Axis axis) {
        return [&, axis] {
            tools.currentId() == ToolId::Stamp
                ? tools.stamp().transform([axis](Object& part) { flip(part, axis, {}); })
                : arrange::flip(document(), axis);
        };
    };
    const auto turning = [&](double degrees) {
        return [&, degrees] {
            tools.currentId() == ToolId::Stamp
                ? tools.stamp().transform([degrees](Object& part) { turn(part, degrees, {}); })
                : arrange::turn(document(), degrees);
        };
    };
    add(menu, "flipHorizontally", tr("Flip &horizontally"), keys("X"), flipping(Axis::Horizontal));
    add(menu, "flipVertically", tr("Flip &vertically"), keys("Y"), flipping(Axis::Vertical));
    add(menu, "turnRight", tr("Turn &right"), keys("Z"), turning(90));
    add(menu, "turnLeft", tr("Turn le&ft"), keys("Shift+Z"), turning(-90));
    needs(2, add(menu, "spinAsOne", tr("Spin as one"), {}, [&] { grouping::spinAsOne(document()); }));
    menu->addSeparator();
    createAlignMenus(menu);
    add(menu, "separate", tr("&Separate"), keys("Ctrl+J"), [&] { arrange::separate(document(), tasks()); });
    menu->addSeparator();
    needs(1, add(menu, "front", tr("Bring to front"), keys("Home"),
                 [&] { arrange::reorder(document(), Order::Front); }));
    needs(1, add(menu, "forward", tr("Bring forward"), keys("PgUp"),
                 [&] { arrange::reorder(document(), Order::Forward); }));
    needs(1, add(menu, "backward", tr("Send backward"), keys("PgDown"),
                 [&] { arrange::reorder(document(), Order::Backward); }));
    needs(1, add(menu, "back", tr("Send to back"), keys("End"),
                 [&] { arrange::reorder(document(), Order::Back); }));
    menu->addSeparator();
    needs(1, add(menu, "group", tr("&Group"), keys("Ctrl+G"), [&] { grouping::group(document()); }));
    needs(1,
          add(menu, "ungroup", tr("&Ungroup"), keys("Ctrl+Shift+G"), [&] { grouping::ungroup(document()); }));
    needs(2, add(menu, "addToGroup", tr("Add to the group"), {}, [&] { grouping::addToGroup(document()); }));
    needs(1, add(menu, "takeOutOfGroup", tr("Take out of the group"), {},
                 [&] { grouping::takeOutOfGroup(document()); }));
    menu->addSeparator();
    needs(1, add(menu, "makePrefab", tr("Make a &prefab…"), keys("Ctrl+P"), [this] { askForPrefab(); }));
    needs(1, add(menu, "detach", tr("Detach"), keys("Ctrl+Shift+P"),
                 [this] { prefabs::detachSelection(document()); }));
    menu->addSeparator();
    needs(1, add(menu, "lock", tr("&Lock"), keys("Ctrl+L"), [&] { arrange::lock(document()); }));
    add(menu, "unlockAll", tr("Unlock all"), keys("Ctrl+Shift+L"), [&] { arrange::unlockAll(document()); });
    needs(1, add(menu, "hide", tr("H&ide"), keys("H"), [&] { arrange::hide(document()); }));
    add(menu, "showAll", tr("Show all"), keys("Shift+H"), [&] { arrange::showAll(document()); });
}

void Menus::askForPrefab()
{
    const GroupNode* group = selectedGroup(document().level());
    const QString offered =
        toQString(unusedPrefabName(document().header(), group ? group->name : std::string()));
    bool agreed = false;
    const QString name = QInputDialog::getText(&m_window, plainText(*find("makePrefab")), tr("Name"),
                                               QLineEdit::Normal, offered, &agreed);
    if (agreed)
        prefabs::make(document(), name);
}

void Menus::createAlignMenus(QMenu* arrange)
{
    QMenu* menu = arrange->addMenu(tr("&Align"));
    const auto addAlign = [&](const char* name, const QString& text, Axis axis, double where) {
        needs(1, add(menu, name, text, {}, [this, axis, where] { arrange::align(document(), axis, where); }));
    };
    addAlign("alignLeft", tr("Left edges"), Axis::Horizontal, 0);
    addAlign("alignCentres", tr("Centres"), Axis::Horizontal, 0.5);
    addAlign("alignRight", tr("Right edges"), Axis::Horizontal, 1);
    addAlign("alignTop", tr("Top edges"), Axis::Vertical, 0);
    addAlign("alignMiddles", tr("Middles"), Axis::Vertical, 0.5);
    addAlign("alignBottom", tr("Bottom edges"), Axis::Vertical, 1);
    needs(1, add(menu, "centreInField", tr("Centre in the field"), {},
                 [&] { arrange::centreInField(document()); }));
    menu = arrange->addMenu(tr("&Distribute"));
    needs(3, add(menu, "distributeAcross", tr("Evenly across"), {},
                 [&] { arrange::distribute(document(), Axis::Horizontal); }));
    needs(3, add(menu, "distributeDown", tr("Evenly down"), {},
                 [&] { arrange::distribute(document(), Axis::Vertical); }));
}

} // namespace bw
