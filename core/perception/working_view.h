#pragma once

#include "media/reel.h"
#include "perception/motion/background.h"

namespace stakeout::perception {

/// How much of the footage's detail the background model and the tracker work with.
class WorkingView {
public:
    /// Less will do beside a network, which looks at small things more closely.
    WorkingView(const media::Reel& reel, bool hasNetwork);

    QSize size() const { return m_size; }
    double scale() const { return m_scale; }
    /// Wide-area imagery, which is read in grey unless a network needs its colours.
    bool isHuge() const { return m_isHuge; }

    /// At its own size, in the colours that planesOf() takes. FFmpeg converts with vector code only when it does not
    /// also scale.
    QImage converted(const media::Picture& picture) const;
    Planes planesOf(const cv::Mat& converted) const;
    /// Pictures spread over the minutes after `first`. Key frames stand in where they are near, as they decode alone.
    std::vector<Planes> samplesAfter(Frame first, int threads, const Progress& progress) const;

private:
    const media::Reel& m_reel;
    QSize m_size;
    double m_scale = 1;
    bool m_isHuge = false;
    bool m_isGrey = false;
    int m_mostSamples;
};

} // namespace stakeout::perception
