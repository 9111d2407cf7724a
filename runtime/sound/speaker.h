#pragma once

#include "sound/mixer.h"

#include <QDeadlineTimer>
#include <QTimer>

class QAudioSink;

namespace bw {

/// Plays cues on the system's default audio device, whichever that is at the time. Without one it does
/// nothing.
class Speaker : public QObject {
public:
    Speaker();
    ~Speaker() override;

    /// The volume runs from 0, which is silent, to 100.
    void setVolume(int percent) { m_percent = percent; }
    /// Finds the device, which takes a moment, so that the first sound need not.
    void prepare();
    void play(Cue cue);

private:
    Mixer m_mixer;
    QDeadlineTimer m_nextLook; ///< This says when to look for the default device again.
    QByteArray m_deviceId;     ///< This is the sink's device. A sink keeps the device that it was made with.
    std::unique_ptr<QAudioSink> m_sink;
    QTimer m_idle;
    int m_percent = 0;
};

} // namespace bw
