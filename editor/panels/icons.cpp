#include "panels/icons.h"

#include <QApplication>
#include <QIconEngine>
#include <QPainter>
#include <QPalette>
#include <QPixmapCache>
#include <QSvgRenderer>

namespace bw {
namespace {

class SvgIconEngine : public QIconEngine {
public:
    enum class Ink { Text, Own };

    SvgIconEngine(const char* name, Ink ink) : m_name(name), m_ink(ink) {}

    QIconEngine* clone() const override { return new SvgIconEngine(m_name.constData(), m_ink); }

    void paint(QPainter* painter, const QRect& rect, QIcon::Mode mode, QIcon::State state) override
    {
        painter->drawPixmap(rect, pixmap(rect.size() * painter->device()->devicePixelRatio(), mode, state));
    }

    QPixmap pixmap(const QSize& size, QIcon::Mode mode, QIcon::State /*state*/) override
    {
        const QColor ink = QApplication::palette().color(
            mode == QIcon::Disabled ? QPalette::Disabled : QPalette::Active,
            mode == QIcon::Selected ? QPalette::HighlightedText : QPalette::WindowText);
        const QString path = QStringLiteral(":/icons/%1.svg").arg(m_name);
        const QString key = path + ink.name(QColor::HexArgb) + QString::number(size.width());
        QPixmap result;
        if (QPixmapCache::find(key, &result))
            return result;
        result = QPixmap(size);
        result.fill(Qt::transparent);
        QPainter painter(&result);
        QSvgRenderer(path).render(&painter);
        if (m_ink == Ink::Text) {
            painter.setCompositionMode(QPainter::CompositionMode_SourceIn);
            painter.fillRect(result.rect(), ink);
        }
        painter.end();
        QPixmapCache::insert(key, result);
        return result;
    }

private:
    QByteArray m_name;
    Ink m_ink;
};

} // namespace

QIcon lineIcon(const char* name)
{
    return QIcon(new SvgIconEngine(name, SvgIconEngine::Ink::Text));
}

QIcon colorIcon(const char* name)
{
    return QIcon(new SvgIconEngine(name, SvgIconEngine::Ink::Own));
}

QIcon applicationIcon()
{
    QPixmap picture(128, 128);
    picture.fill(Qt::transparent);
    QPainter painter(&picture);
    QSvgRenderer(QStringLiteral(":/icons/brickwright.svg")).render(&painter);
    painter.end();
    return picture;
}

} // namespace bw
