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
    /// Takes the state that the window has now as its wide one. Call it before the window is first shown.
    void remember();
    /// Restores such a state, and gathers the docks again if the window is narrow.
    void setWideState(const QByteArray& state);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void update();
    void spread();
    void gather();

    QMainWindow& m_window;
    QString m_hostName;
    bool m_isGathered = false;
    /// It is kept up while the window is wide, since a narrow one has squeezed the docks before we hear of
    /// it.
    QByteArray m_wideState;
};

} // namespace bw
