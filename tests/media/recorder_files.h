#pragma once

#include "tests/support/ffmpeg_tool.h"

#include <QSize>
#include <QTemporaryDir>

#include <vector>

namespace stakeout {

struct RecorderFile {
    QString name;
    /// Makes $F. `make` encodes 60 frames of 128 × 96 at 10 a second, and $X is H.264 with B-frames.
    QString recipe;
    /// Zero where damage decides.
    int frames = 60;
    /// The last frame's time.
    double seconds = 5.9;
    QSize size{128, 96};

    bool isWhole() const { return frames > 0; }
};

inline const std::vector<RecorderFile>& recorderFiles() {
    static const std::vector<RecorderFile> files{
        {"b-frames.mp4", "make $X $F"},
        {"open-gop.mkv", "make $X -refs 3 -x264-params open-gop=1:b-adapt=0:scenecut=0 $F"},
        {"b-frames.avi", "ff -i b-frames.mp4 -c copy -bsf h264_mp4toannexb raw.h264; make $X $F"},
        {"gradual-refresh.ts", "make -c:v libx264 -g 12 -bf 0 -intra-refresh 1 $F"},
        {"hevc.mp4", "make -c:v libx265 -preset ultrafast -x265-params keyint=12:log-level=none $F"},
        {"mjpeg.avi", "make -c:v mjpeg $F"},
        {"mpeg4.avi", "make -c:v mpeg4 -bf 2 -g 12 $F"},
        {"mpeg2.mpg", "make -c:v mpeg2video -bf 2 -g 12 $F"},
        {"variable-rate.mkv", "make -vf \"setpts='if(lt(N,30),N,3*N-60)'\" -fps_mode passthrough $X $F", 60, 11.7},
        {"repeated-stamps.mkv", "ff -i open-gop.mkv -c copy -bsf 'setts=ts=trunc(N/2)*200' $F"},
        {"late-start.mkv", "ff -i b-frames.mp4 -c copy -output_ts_offset 1000 $F"},
        {"edit-list.mp4", "ff -ss 1.5 -i b-frames.mp4 -c copy $F", 45, 4.4},
        {"jumps.ts", "for t in 500 9000 20; do ff -i b-frames.mp4 -c copy -output_ts_offset $t -f mpegts -; done > $F",
         180, 17.9},
        {"raw.h264", "true"},
        {"raw.hevc", "ff -i hevc.mp4 -c copy $F"},
        {"raw.mjpeg", "ff -i mjpeg.avi -c copy $F"},
        // FFmpeg 6 replaced the tag with an option.
        {"rotated.mp4",
         "ff -display_rotation 90 -i b-frames.mp4 -c copy $F || ff -i b-frames.mp4 -c copy -metadata:s:v rotate=90 $F",
         60,
         5.9,
         {96, 128}},
        {"wide-pixels.mp4", "make -vf setsar=2 $X $F", 60, 5.9, {256, 96}},
        {"resized.ts", "make $X -f mpegts - > $F; make -s 64x48 $X -output_ts_offset 6.2 -f mpegts - >> $F", 120, 11.9},
        {"grey.mkv", "make -c:v ffv1 -pix_fmt gray $F"},
        {"ten-bit.mp4", "make $X -pix_fmt yuv420p10le $F"},
        {"images", "mkdir $F; make $F/%d.png"},
        {"joined-late.ts",
         "make $X -x264-params open-gop=1:b-adapt=0 whole.ts; tail -c +$((188 * 30 + 1)) whole.ts > $F", 0},
        {"cut-off.mkv", "head -c $(($(wc -c < open-gop.mkv) / 2)) open-gop.mkv > $F", 0},
        {"damaged.ts", "cp whole.ts $F; damage", 0},
        {"damaged.mkv", "ff -i hevc.mp4 -c copy $F; damage", 0},
        {"damaged.mp4", "cp b-frames.mp4 $F; damage", 0},
    };
    return files;
}

/// The folder that holds them, made on first use.
inline QString recorderFolder() {
    static const QTemporaryDir folder;
    static const ToolResult made = [] {
        QString script =
            "make() { ff -f lavfi -i testsrc2=s=128x96:r=10:d=6 \"$@\"; }; "
            "damage() { dd if=/dev/zero of=$F bs=1 seek=$(($(wc -c < $F) / 2)) count=2500 conv=notrunc; }; "
            "X='-c:v libx264 -preset veryfast -threads 1 -g 12 -bf 3'";
        for (const RecorderFile& file : recorderFiles()) {
            script += "; F=" + file.name + "; " + file.recipe;
        }
        return runTool(folder.path(), script);
    }();
    if (!made.succeeded) {
        qFatal("ffmpeg could not make the test files: %s", made.errors.constData());
    }
    return folder.path();
}

inline QString recorderPath(const QString& name) {
    return recorderFolder() + '/' + name;
}

} // namespace stakeout
