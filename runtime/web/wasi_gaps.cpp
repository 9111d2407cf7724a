#include <cstdlib>

// These stand in for what the C++ library for WASI lacks.
#ifdef __wasm__
extern "C" {

// The page has one thread, which never ends.
int __cxa_thread_atexit(void (* /*destroy*/)(void*), void* /*object*/, void* /*library*/)
{
    return 0;
}

// Nothing that the page does is meant to throw, so a throw ends it.
void* __cxa_allocate_exception(std::size_t /*size*/) noexcept
{
    std::abort();
}

void __cxa_throw(void* /*exception*/, void* /*type*/, void (* /*destroy*/)(void*))
{
    std::abort();
}
}
#endif
