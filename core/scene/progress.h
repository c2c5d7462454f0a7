#pragma once

#include <QString>

#include <exception>
#include <functional>
#include <stop_token>

namespace stakeout {

class Cancelled : public std::exception {
public:
    const char* what() const noexcept override { return "cancelled"; }
};

/// How long work talks to whoever started it. The callbacks are optional and may be called from any thread.
struct Progress {
    std::stop_token stop;
    std::function<void(double shareDone, const QString& activity)> onStep;
    /// Something that the user should know, though the work goes on.
    std::function<void(const QString& sentence)> onNotice;

    void throwIfCancelled() const {
        if (stop.stop_requested()) {
            throw Cancelled();
        }
    }
    void step(double shareDone, const QString& activity) const {
        throwIfCancelled();
        if (onStep) {
            onStep(shareDone, activity);
        }
    }
    void notice(const QString& sentence) const {
        if (onNotice) {
            onNotice(sentence);
        }
    }
};

} // namespace stakeout
