#pragma once

#include <QByteArray>
#include <QObject>

class QMainWindow;

namespace bw {

/// Gathers a window's docks on the right while the window is narrow, so that the canvas keeps its room.
class NarrowLayout : public QObject {
public:
    /// The docks from the left become tabs beside the one with this object name.
    NarrowLayout(QMainWindow& window, QString hostName);

    /// Returns the window's state as it is when it is wide.
    QByteArray wideState() const;
    /// Restores such a state, and gathers the docks again if the window is narrow.
    void setWideState(const QByteArray& state);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void update();
    void spread(const QByteArray& state);
    void gather();

    QMainWindow& m_window;
    QString m_hostName;
    QByteArray m_wideState; ///< It is empty while the window is wide.
};

} // namespace bw
