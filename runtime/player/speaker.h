#pragma once

#include "player/mixer.h"

#include <QTimer>

class QAudioSink;

namespace bw {

/// Plays cues. Without an audio device it does nothing.
class Speaker : public QObject {
public:
    Speaker();
    ~Speaker() override;

    /// From 0, which is silent, to 100.
    void setVolume(int percent) { m_percent = percent; }
    /// Finds the device, which takes a moment, so that the first sound need not.
    void prepare();
    void play(Cue cue);

private:
    Mixer m_mixer;
    std::unique_ptr<QAudioSink> m_sink;
    QTimer m_idle;
    bool m_prepared = false;
    int m_percent = 0;
};

} // namespace bw
