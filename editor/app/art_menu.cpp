#include "app/art_menu.h"

#include "document/assets.h"
#include "wording/labels.h"

namespace bw {

ArtMenu::ArtMenu(Document& document, const Asset& asset, std::optional<Vec2> point, QWidget* parent)
    : QMenu(parent), m_document(document), m_asset(asset)
{
    setObjectName("artMenu");
    const QString name =
        fontMetrics().elidedText(toQString(asset.name()), Qt::ElideMiddle, 200).replace(u'&', "&&");
    addAction(tr("What is \"%1\" for?").arg(name))->setEnabled(false);
    const QAction* rule = addSeparator();
    if (asset.medium() == Medium::Picture)
        addPictureChoices(point);
    else
        addChoice("asMusic", tr("The level's &music"),
                  [this] { assets::useInLevels(m_document, PropertyId::Music, m_asset); });
    if (document.header().assets.find(asset.name()) != asset)
        addChoice("onlyAdd", tr("Only &add it to the pack"), [this] { assets::add(m_document, {m_asset}); });
    setActiveAction(actions().at(actions().indexOf(rule) + 1));
}

void ArtMenu::addChoice(const char* name, const QString& text, const std::function<void()>& act)
{
    addAction(text, this, act)->setObjectName(name);
}

/// A picture that is dropped on a selected object is meant for all that are selected.
ObjectIds ArtMenu::targetsAt(std::optional<Vec2> point) const
{
    const EditableLevel& level = m_document.level();
    if (!point)
        return level.selection();
    const ObjectIds under = level.idsAt(*point, 0);
    if (under.empty())
        return {};
    return level.isSelected(under.front()) ? level.selection() : ObjectIds{under.front()};
}

void ArtMenu::addPictureChoices(std::optional<Vec2> point)
{
    if (const ObjectIds ids = targetsAt(point); !ids.empty()) {
        const bool isOne = ids.size() == 1;
        addChoice("asLook",
                  isOne ? tr("The &look of this object")
                        : tr("The &look of the %L1 selected objects").arg(ids.size()),
                  [this, ids] { assets::useAsLook(m_document, ids, m_asset, assets::Outline::Kept); });
        addChoice("asLookAndOutline",
                  isOne ? tr("Its look and its &outline") : tr("Their look and their &outline"),
                  [this, ids] { assets::useAsLook(m_document, ids, m_asset, assets::Outline::Traced); });
        addSeparator();
    }
    const auto inLevels = [this](PropertyId property) {
        return [this, property] { assets::useInLevels(m_document, property, m_asset); };
    };
    const auto placed =
        [this, place = point.value_or(Symmetry::centreOf(m_document.level().settings()))](Kind kind) {
            return [this, place, kind] { assets::place(m_document, m_asset, kind, place); };
        };
    addChoice("asDecoration", tr("A &decoration"), placed(Kind::Decoration));
    addChoice("asBackground", tr("The back&ground"), inLevels(PropertyId::Background));
    addChoice("asBrick", tr("A &brick in its outline"), placed(Kind::Brick));
    addChoice("asWall", tr("A &wall in its outline"), placed(Kind::Wall));
    addSeparator();
    addChoice("asBall", tr("Th&e ball"), inLevels(PropertyId::BallImage));
    addChoice("asPaddle", tr("The &paddle"), inLevels(PropertyId::PaddleImage));
    addChoice("asCover", tr("The pack's &cover"), [this] { assets::useAsCover(m_document, m_asset); });
    addSeparator();
}

} // namespace bw
