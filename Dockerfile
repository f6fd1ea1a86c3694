# One image for every process. PyPI's torch bundles its CUDA libraries, so the image also runs GPU workers.
FROM python:3.15-slim

RUN --mount=type=bind,target=/source pip install --no-cache-dir --constraint /source/constraints.txt /source \
    && useradd --create-home --uid 1000 traitmark \
    && install -d -o traitmark -m 700 /data

USER 1000
ENV TRAITMARK_DATA_DIR=/data HF_HOME=/data/encoders
EXPOSE 8000
ENTRYPOINT ["traitmark"]
CMD ["api", "--host", "0.0.0.0"]
