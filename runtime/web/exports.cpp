#include "bricks/compact.h"
#include "web/imports.h"
#include "web/session.h"

// These are what the page's JavaScript calls; js/types.d.ts describes them.

namespace {

using namespace bw;

/// A page holds one game for as long as it is open.
std::unique_ptr<web::Session> session; // NOLINT(cppcoreguidelines-avoid-non-const-global-variables)

} // namespace

extern "C" {

BW_EXPORT void start(int packLength, bool prefersReducedMotion)
{
    session =
        std::make_unique<web::Session>(bricks::readCompact(web::taken(packLength)), prefersReducedMotion);
}

BW_EXPORT void resize(int width, int height)
{
    session->resize({width, height});
}

BW_EXPORT bool advance(double milliseconds)
{
    return session->advance(milliseconds);
}

BW_EXPORT const Rgb* thumbnail(int level, int width, int height)
{
    return session->thumbnailOf(level, {width, height});
}

BW_EXPORT void choose(int control, int valueLength)
{
    session->choose(control, web::taken(valueLength));
}

BW_EXPORT bool isPlaying()
{
    return session->state() == PlayState::Playing;
}

BW_EXPORT void pauseGame()
{
    session->trigger(PlayCause::Pause);
}

BW_EXPORT void leave()
{
    session->leave();
}

BW_EXPORT void resumeGame()
{
    session->trigger(PlayCause::Resume);
}

BW_EXPORT void goBack()
{
    session->goBack();
}

BW_EXPORT void moveOn()
{
    session->moveOn();
}

BW_EXPORT void toggleMute()
{
    session->toggleMute();
}

BW_EXPORT void setKey(int key, int action, bool down)
{
    if (Controls* controls = session->controls())
        controls->setKey(key, static_cast<PlayerAction>(action), down);
}

BW_EXPORT void point(int event, double x, double y)
{
    session->point(static_cast<web::Session::Pointer>(event), {x, y});
}

BW_EXPORT void turnAim(double degrees)
{
    if (Controls* controls = session->controls())
        controls->turnAim(degrees);
}

BW_EXPORT void setPad(double x, double aim, bool south, bool wasSouth, bool west, bool shoulder)
{
    if (Controls* controls = session->controls())
        controls->setPad({.x = x, .aim = aim, .south = south, .west = west, .shoulder = shoulder},
                         {.south = wasSouth});
}
}
