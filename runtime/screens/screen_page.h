#pragma once

#include "level/level.h"

#include <QWidget>

#include <map>

namespace bw {

/// This is one of the game's screens. It scales its widgets to its size, and may have scenery behind them.
class ScreenPage : public QWidget {
    Q_OBJECT

public:
    /// Lengths in its layouts and in the style sheet are meant for a page of this size.
    static constexpr QSize designSize{1100, 720};

    struct Backdrop {
        Theme theme = Theme::Midnight;
        Asset picture = {}; ///< It takes the place of the theme's scenery.
        unsigned shade = 0; ///< It is darkened by this alpha.

        friend bool operator==(const Backdrop&, const Backdrop&) = default;
    };

    explicit ScreenPage(QWidget* parent = nullptr);

    /// Returns what lengths are multiplied by on a page of this size.
    static double scaleFor(QSize size);

    /// Without one, what lies behind the page shows through, darkened.
    void setBackdrop(const std::optional<Backdrop>& backdrop);
    QSize minimumSizeHint() const override { return {420, 340}; }

protected:
    double scale() const { return m_scale; }
    int scaledLength(double length) const { return qRound(length * m_scale); }
    /// Sizes what neither a layout's spacing nor the style sheet reaches. It is called after each resize.
    virtual void fitToSize() {}

    void resizeEvent(QResizeEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    struct Spacing {
        QMargins margins;
        int between;
    };

    double m_scale = 1;
    std::map<QLayout*, Spacing> m_designSpacings; ///< The layouts must last as long as the page.
    std::optional<Backdrop> m_backdrop;
    QImage m_picture;
};

} // namespace bw
