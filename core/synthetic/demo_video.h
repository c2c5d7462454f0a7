#pragma once

#include "synthetic/generator.h"

#include <memory>

class QImage;

namespace stakeout::synthetic {

/// A short painted video of a car park, which says in its picture that it is generated. It holds a drop-off, meetings,
/// a U-turn, a backpack that changes hands, a pick-up, and look-alikes. It needs no display and no fonts.
class DemoVideo {
public:
    DemoVideo();
    ~DemoVideo();

    /// The true tracks and events. The video is named "generated-car-park".
    const GeneratedScene& truth() const;
    QImage picture(Frame frame) const;

private:
    struct State;
    std::unique_ptr<State> m_state;
};

} // namespace stakeout::synthetic
