#pragma once

#include "media/music_stream.h"
#include "sound/synth.h"

#include <QIODevice>
#include <QMutex>

#include <map>
#include <span>

namespace bw {

/// This is an endless stream of 16-bit stereo that holds whatever has been started.
class Mixer : public QIODevice {
public:
    Mixer() { open(ReadOnly | Unbuffered); }

    void start(Cue cue, float volume);
    /// The music starts from its beginning. None ends it.
    void setMusic(const Asset& music);
    /// The music fades to this volume. At 0, it waits where it is.
    void setMusicVolume(float volume);
    bool isSequential() const override { return true; }
    qint64 bytesAvailable() const override { return 4096; }

protected:
    qint64 readData(char* data, qint64 size) override;
    qint64 writeData(const char* /*data*/, qint64 /*size*/) override { return -1; }

private:
    struct Voice {
        std::span<const float> rest;
        float volume;
    };

    MusicStream::Frame nextOfMusic();

    std::map<Cue, std::vector<float>> m_sounds;
    QMutex m_mutex; ///< Some systems read from a thread of their own.
    std::vector<Voice> m_voices;
    std::unique_ptr<MusicStream> m_music;
    float m_musicVolume = 0;
    float m_wantedMusicVolume = 0;
};

} // namespace bw
