#include "app/tool_bar.h"

#include "app/command_registry.h"
#include "panels/icons.h"

#include <QMenu>
#include <QToolButton>

#include <utility>

namespace bw {

ToolBar::ToolBar(const CommandRegistry& commands, QAction* symmetry)
    : QToolBar(tr("Tool bar")), m_commands(commands)
{
    setObjectName("mainBar");
    setIconSize({20, 20});
    setMovable(false);
    if (auto* overflow = findChild<QToolButton*>("qt_toolbar_ext_button"))
        overflow->setIcon(lineIcon("more")); // The style's own icon is black, also on a dark bar.
    addNamed(commands.action("play"));
    addAction(commands.action("playtest"));
    addAction(commands.action("balance"));
    addSeparator();
    for (const char* name : {"save", "undo", "redo"})
        addAction(commands.action(name));
    addSeparator();
    addNamed(commands.action("select"));
    addFamily(tr("Bricks"), {"brush", "line", "rectangle", "ellipse", "fill", "text", "stamp"});
    addFamily(tr("Shapes"), {"wall", "curve", "collider", "polygon", "points"});
    addFamily(tr("Paint"), {"paintColor", "paintDrop", "pick"});
    addNamed(commands.action("erase"));
    addFamily(tr("Logic"), {"path", "trigger", "link"});
    addFamily(tr("Repeat"), {"array", "ring", "arc", "makePrefab", "reshape"});
    addAction(commands.action("probe"));
    addSeparator();
    addAction(commands.action("snapToGrid"));
    addAction(symmetry);
    addAction(commands.action("search"));
}

void ToolBar::addNamed(QAction* action)
{
    addAction(action);
    m_named.append(static_cast<QToolButton*>(widgetForAction(action)));
    m_named.back()->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
}

void ToolBar::resizeEvent(QResizeEvent* event)
{
    const bool isNamed = m_named.front()->toolButtonStyle() == Qt::ToolButtonTextBesideIcon;
    if (isNamed)
        m_widthWithNames = sizeHint().width();
    if (const bool fits = width() >= m_widthWithNames; fits != isNamed) {
        for (QToolButton* button : std::as_const(m_named))
            button->setToolButtonStyle(fits ? Qt::ToolButtonTextBesideIcon : Qt::ToolButtonIconOnly);
    }
    QToolBar::resizeEvent(event);
}

void ToolBar::addFamily(const QString& title, std::initializer_list<const char*> names)
{
    auto* menu = new QMenu(this);
    auto* family = new QAction(title, this);
    family->setMenu(menu);
    family->setCheckable(true);
    const auto refresh = [family, menu] {
        const QAction& shown = *menu->defaultAction();
        family->setIcon(shown.icon());
        family->setToolTip(shown.toolTip());
        const QList<QAction*> members = menu->actions();
        family->setChecked(std::any_of(members.begin(), members.end(), std::mem_fn(&QAction::isChecked)));
    };
    for (const char* name : names) {
        QAction* member = m_commands.action(name);
        menu->addAction(member);
        if (!menu->defaultAction() || member->isChecked())
            menu->setDefaultAction(member);
        const auto show = [menu, member, refresh] {
            menu->setDefaultAction(member);
            refresh();
        };
        connect(member, &QAction::triggered, family, show);
        connect(member, &QAction::changed, family,
                [member, show, refresh] { member->isChecked() ? show() : refresh(); });
    }
    connect(family, &QAction::triggered, this, [menu, refresh] {
        refresh();
        menu->defaultAction()->trigger();
    });
    refresh();
    addNamed(family);
}

} // namespace bw
