#pragma once

#include "sound/mixer.h"

#include <QDeadlineTimer>
#include <QTimer>

class QAudioSink;

namespace bw {

/// Plays cues and music on the system's default audio device, whichever that is at the time. Without one it
/// does nothing.
class Speaker : public QObject {
public:
    Speaker();
    ~Speaker() override;

    /// The volumes run from 0, which is silent, to 100.
    void setVolume(int percent) { m_percent = percent; }
    void setMusicVolume(int percent);
    /// The music loops, at `ownPercent` of the music's volume. If it is the same as before, it goes on from
    /// where it is.
    void setMusic(const Asset& music, int ownPercent);
    void setMusicPaused(bool paused);
    /// Finds the device, which takes a moment, so that the first sound need not.
    void prepare();
    void play(Cue cue);

private:
    float musicVolume() const;
    void updateMusic();
    void keepRunning();

    Mixer m_mixer;
    QDeadlineTimer m_nextLook; ///< This says when to look for the default device again.
    QByteArray m_deviceId;     ///< This is the sink's device. A sink keeps the device that it was made with.
    std::unique_ptr<QAudioSink> m_sink;
    QTimer m_idle;
    int m_percent = 0;
    Asset m_music;
    QTimer m_musicWatch; ///< It keeps the device running, and follows the default one, while there is music.
    int m_musicPercent = 0;
    int m_ownMusicPercent = 100;
    bool m_isMusicPaused = false;
};

} // namespace bw
