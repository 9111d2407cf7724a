#include "app/pattern_dialogs.h"

#include "app/messages.h"
#include "app/preview_dialog.h"
#include "document/arrange.h"
#include "document/from_picture.h"
#include "document/patterns.h"
#include "document/placing.h"

#include <QFileDialog>
#include <QImageReader>

namespace bw {
namespace {

constexpr double mostCopies = 200'000;

/// Puts the copies in place of what was selected.
void replaceSelection(Edit& edit, Fragment copies)
{
    if (copies.objects.empty())
        return;
    const PortalCounts rings = countPortals(arrange::selectedObjects(edit.level()));
    edit.remove(ObjectIds(edit.level().selection()));
    edit.dropEmptiedGroups(); // The first copy then gets the names, and every copy the triggers.
    const ObjectIds added = addCopies(edit, std::move(copies), rings);
    edit.select(added);
    if (added.size() < 2000)
        edit.flagOverlaps(added);
}

/// Offers to leave out a plain background, if there is one. Returns what gives the picture as chosen.
std::function<QImage()> offerCutOut(PreviewDialog& dialog, const QImage& picture)
{
    const auto cut = withoutBackground(picture);
    if (!cut)
        return [picture] { return picture; };
    const auto wanted = dialog.addFlag("cutOut", PatternDialogs::tr("Leave out the background"), true);
    return [=] { return wanted() ? *cut : picture; };
}

} // namespace

Fragment PatternDialogs::source() const
{
    Fragment fragment = Fragment::ofSelection(m_controller.document());
    std::vector<Object>& objects = fragment.objects;
    if (objects.empty()) {
        const LevelSettings& settings = m_controller.level().settings();
        objects.push_back(m_toolSettings.current().kind == Kind::Brick ? m_toolSettings.brick(settings)
                                                                       : m_toolSettings.current());
        objects.back().position = settings.cellCentre(2, 2);
    }
    return fragment;
}

void PatternDialogs::array() const
{
    const Fragment original = source();
    const std::vector<Object>& objects = original.objects;
    PreviewDialog dialog(m_controller, tr("Array"), m_window);
    const double most =
        std::clamp(std::floor(std::sqrt(mostCopies / static_cast<double>(objects.size()))), 2.0, 1000.0);
    const auto columns =
        dialog.addNumber("columns", tr("Columns"), objects.size() > 1 ? 2 : 5, 1, most, true);
    const auto rows = dialog.addNumber("rows", tr("Rows"), objects.size() > 1 ? 1 : 3, 1, most, true);
    const auto across = dialog.addNumber("gapX", tr("Gap across"), 0, -10'000, 10'000);
    const auto down = dialog.addNumber("gapY", tr("Gap down"), 0, -10'000, 10'000);
    const auto staggered = dialog.addFlag("staggered", tr("Stagger the rows"), false);
    dialog.run([&](Edit& edit) {
        replaceSelection(edit, repeat(original, ArrayPattern{static_cast<int>(columns()),
                                                             static_cast<int>(rows()),
                                                             {across(), down()},
                                                             staggered()}));
    });
}

void PatternDialogs::ring(double sweep) const
{
    const Fragment original = source();
    const std::vector<Object>& objects = original.objects;
    const Vec2 centre = Symmetry::centreOf(m_controller.level().settings());
    const bool whole = sweep == 360;
    PreviewDialog dialog(m_controller, whole ? tr("Ring") : tr("Arc"), m_window);
    const auto count =
        dialog.addNumber("count", tr("Copies"), whole ? 12 : 7, 1,
                         std::max(std::floor(mostCopies / static_cast<double>(objects.size())), 2.0), true);
    const auto radius = dialog.addNumber("radius", tr("Radius"),
                                         std::round(std::min(centre.x, centre.y) * 0.06) * 10, 0, 500'000);
    const auto x = dialog.addNumber("x", tr("Centre X"), centre.x, -500'000, 500'000);
    const auto y = dialog.addNumber("y", tr("Centre Y"), centre.y, -500'000, 500'000);
    const auto start = dialog.addNumber("start", tr("Start angle"), whole ? 0 : -sweep / 2, -360, 360);
    const auto span = dialog.addNumber("sweep", tr("Sweep"), sweep, -360, 360);
    const auto turning = dialog.addFlag("turning", tr("Turn the copies"), true);
    const auto fitted =
        objects.size() == 1 ? dialog.addFlag("wedges", tr("Fit them as wedges"), false) : nullptr;
    dialog.run([&](Edit& edit) {
        const RingPattern pattern{{x(), y()}, static_cast<int>(count()), radius(), start(), span(),
                                  turning()};
        replaceSelection(edit, fitted && fitted() ? Fragment{wedges(objects.front(), pattern)}
                                                  : repeat(original, pattern));
    });
}

QImage PatternDialogs::loadPicture(QString path) const
{
    if (path.isEmpty())
        path = QFileDialog::getOpenFileName(m_window, tr("Choose a picture"), {},
                                            tr("Pictures") + " (*." +
                                                QImageReader::supportedImageFormats().join(" *.") + u')');
    if (path.isEmpty())
        return {};
    QImageReader reader(path);
    reader.setAutoTransform(true);
    QImage picture = reader.read();
    if (picture.isNull())
        showError(m_window, path + ": " + reader.errorString());
    // The picture is converted and scaled once here, and not with every preview.
    constexpr int largest = 1024;
    picture.convertTo(QImage::Format_ARGB32_Premultiplied);
    return std::max(picture.width(), picture.height()) > largest
               ? picture.scaled(largest, largest, Qt::KeepAspectRatio, Qt::SmoothTransformation)
               : picture;
}

void PatternDialogs::mosaic(const QString& path) const
{
    const QImage picture = loadPicture(path);
    if (picture.isNull())
        return;
    const LevelSettings settings = m_controller.level().settings();
    const Rect area{{settings.size.x / 14, settings.size.y / 20},
                    {settings.size.x * 13 / 14, settings.paddleY() * 0.72}};
    PreviewDialog dialog(m_controller, tr("Mosaic"), m_window);
    const auto columns =
        dialog.addNumber("columns", tr("Columns"), std::min(picture.width(), 16), 1, 400, true);
    const auto square = dialog.addFlag("square", tr("Square bricks"), true);
    const auto chosen = offerCutOut(dialog, picture);
    dialog.run([&](Edit& edit) {
        edit.select(addCopies(edit, bw::mosaic(chosen(), area, static_cast<int>(columns()),
                                               square() ? Vec2{1, 1} : settings.grid,
                                               m_toolSettings.model(Kind::Brick))));
    });
}

void PatternDialogs::traceOutline(const QString& path) const
{
    const QImage picture = loadPicture(path);
    if (picture.isNull())
        return;
    if (traceOutlines(picture, 100, 1, {}).empty()) {
        showError(m_window, tr("The picture has no opaque part to trace."));
        return;
    }
    const LevelSettings settings = m_controller.level().settings();
    PreviewDialog dialog(m_controller, tr("Trace outline"), m_window);
    const auto width = dialog.addNumber("width", tr("Width"), std::round(settings.size.x / 3), 10, 100'000);
    const auto tolerance = dialog.addNumber("tolerance", tr("Simplify by (px)"), 1.5, 0.2, 10);
    const auto chosen = offerCutOut(dialog, picture);
    dialog.run([&](Edit& edit) {
        Object object = m_toolSettings.model(
            m_toolSettings.current().kind == Kind::Brick ? Kind::Wall : m_toolSettings.current().kind);
        object.position = Symmetry::centreOf(settings);
        object.rotation = 0;
        edit.select(addCopies(edit, traceOutlines(chosen(), width(), tolerance(), object)));
    });
}

} // namespace bw
